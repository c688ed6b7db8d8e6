# fails: service/answers

# step: service
kubectl patch service ${{ app }} --type=merge --patch 'spec: {ports: [{port: ${{ port }}, targetPort: ${{ port }}}]}'
