# step: page
kubectl create configmap ${{ app }}-next --from-file=index.html=/home/learner/canary-page/next.html -n ${{ namespace }}

# step: canary
kubectl get deployment ${{ app }}-stable -o yaml -n ${{ namespace }} |
  sed 's/stable/canary/g; s/nginx:1.27/nginx:1.28/; s/${{ app }}-current/${{ app }}-next/' | kubectl create -f -
kubectl rollout status deployment/${{ app }}-canary -n ${{ namespace }}

# step: split
# The column SELECTOR shows that only `component` separates the export Pods from both versions.
kubectl get deployments -o wide -n ${{ namespace }}
kubectl set selector service ${{ app }} app=${{ app }},component=web -n ${{ namespace }}
kubectl scale deployment ${{ app }}-stable --replicas=2 -n ${{ namespace }}
kubectl rollout status deployment/${{ app }}-stable -n ${{ namespace }}

# step: preview
kubectl expose deployment ${{ app }}-canary --name=${{ app }}-preview --port=${{ port }} --target-port=80 -n ${{ namespace }}
