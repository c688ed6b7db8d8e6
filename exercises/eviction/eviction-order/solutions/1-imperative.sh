# step: predict
# Above their request at priority 0, by excess; above it at priority 1000; then those within their request, by priority.
echo ${{ order | join(", ") }} > order.txt

# step: protect
kubectl create priorityclass shop-critical --value=${{ priority }}
kubectl patch deployment payments --patch '
spec:
  template:
    spec:
      priorityClassName: shop-critical
      containers:
        - name: app
          resources:
            requests: {cpu: 200m, memory: 192Mi}
            limits: {cpu: 200m, memory: 192Mi}'
