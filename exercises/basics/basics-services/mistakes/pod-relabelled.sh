# The Deployment's next Pod would not have the label.
# fails: expose/answers request/ticket fix/answers
# step: expose
kubectl expose deployment ${{ apps[0] }} --port=80

# step: request
echo ${{ port }} > ticket.txt

# step: fix
kubectl label pods -l app=${{ apps[1] }} app=${{ apps[1] }}-old --overwrite
