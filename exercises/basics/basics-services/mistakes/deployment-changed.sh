# fails: expose/answers fix/deployment fix/answers
# step: expose
kubectl expose deployment ${{ apps[0] }} --port=${{ port }} --target-port=80

# step: fix
kubectl label deployment ${{ apps[1] }} app=${{ apps[1] }}-old
