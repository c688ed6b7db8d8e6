# Green gets one replica and a new variable, and the Ingress is created again with only one host.
# fails: green/rest green/pods switch/rest switch/hosts

# step: green
kubectl set env deployment/${{ app }}-green COLOUR=green
kubectl scale deployment ${{ app }}-green --replicas=1
kubectl expose deployment ${{ app }}-green --port=${{ port }} --target-port=${{ green_port }}
kubectl rollout status deployment/${{ app }}-green

# step: switch
kubectl delete ingress ${{ app }}
kubectl create ingress ${{ app }} --class=nginx --rule='${{ app }}.cutover.apps.test/*=${{ app }}-green:${{ port }}'
