# step: deploy
cat > app.yaml <<'END'
apiVersion: apps/v1
kind: Deployment
metadata: {name: ${{ app }}}
spec:
  replicas: 2
  selector:
    matchLabels: {site: new}
  template:
    metadata:
      labels: {site: new}
    spec:
      containers:
        - name: web
          image: lab.test/app:v2
          env: [{name: SHOP_CITY, value: ${{ city }}}]
          ports: [{name: http, containerPort: 8080}]
END
kubectl create -f app.yaml

# step: expose
kubectl expose -f app.yaml --port=80 --target-port=http

# step: remove
kubectl scale deployment ${{ app }}-v1 -n ${{ old }} --replicas=0
