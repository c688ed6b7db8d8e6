# fails: green/preview switch/switched

# step: green
sed 's/blue/green/; s/app:v1/app:${{ version }}/' strategies-blue-green/blue.yaml | kubectl apply -f -
kubectl rollout status deployment/${{ app }}-green
kubectl expose deployment ${{ app }}-green --name=${{ app }}-preview --port=${{ preview_port }} --target-port=8080 \
  --selector=app=${{ app }}

# step: switch
kubectl set selector service ${{ app }} app=${{ app }}
