# step: green
sed 's/blue/green/; s/app:v1/app:${{ version }}/' strategies-blue-green/blue.yaml > strategies-blue-green/green.yaml
kubectl apply -f strategies-blue-green/green.yaml
kubectl rollout status deployment/${{ app }}-green
kubectl expose deployment ${{ app }}-green --name=${{ app }}-preview --port=${{ preview_port }} --target-port=8080

# step: switch
kubectl set selector service ${{ app }} app=${{ app }},${{ key }}=green
