# The selector matches blue too, the backends keep port 80, and blue is deleted.
# fails: green/service switch/hosts blue/rest blue/stopped

# step: green
kubectl scale deployment ${{ app }}-green --replicas=2
kubectl expose deployment ${{ app }}-green --port=${{ port }} --target-port=${{ green_port }} --selector=app=${{ app }}
kubectl rollout status deployment/${{ app }}-green

# step: switch
kubectl get ingress ${{ app }} -o yaml | sed '/resourceVersion/d; s/-blue/-green/g' | kubectl replace -f -

# step: blue
kubectl delete deployment ${{ app }}-blue
