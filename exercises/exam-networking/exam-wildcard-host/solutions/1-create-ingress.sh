# step: service
kubectl -n ${{ ns }} expose deployment ${{ app }} --name=${{ app }}-svc --port=${{ front }} --target-port=${{ port }}

# step: ingress
kubectl -n ${{ ns }} create ingress ${{ name }} --class=nginx \
  --rule='${{ domain }}/*=${{ app }}-svc:${{ front }}' \
  --rule='*.${{ domain }}/*=${{ app }}-svc:${{ front }}'
