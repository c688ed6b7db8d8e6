# step: start
kubectl create service clusterip ${{ service }} --tcp=80:8080
kubectl set selector service ${{ service }} app=${{ backend }}

# step: ready
kubectl set env deployment/${{ app }} -c app DEPENDENCY_URL=http://${{ service }}.${{ namespace }}.svc.cluster.local:80
kubectl rollout status deployment/${{ app }}

# step: answer
kubectl patch deployment ${{ app }} --patch '
spec:
  template:
    spec:
      containers:
        - name: app
          env: [{name: PORT, value: "8080"}]
          readinessProbe: {httpGet: {port: http}}'
kubectl rollout status deployment/${{ app }}
