# The Deployment is scaled, the Service is a NodePort, and the domain itself has no rule.
# fails: service/rest service/answers ingress/domain

# step: service
kubectl -n ${{ ns }} scale deployment ${{ app }} --replicas=2
kubectl -n ${{ ns }} expose deployment ${{ app }} --name=${{ app }}-svc --port=${{ front }} \
  --target-port=${{ port }} --type=NodePort

# step: ingress
kubectl -n ${{ ns }} create ingress ${{ name }} --class=nginx --rule='*.${{ domain }}/*=${{ app }}-svc:${{ front }}'
