# The pages stop asking for the key, and each probe has the other's page.
# fails: checks/same-app checks/pages

# step: checks
kubectl get configmap ${{ app }} -o json | jq '.data[] |= sub("return 403"; "return 200")' | kubectl replace -f -
kubectl patch deployment ${{ app }} --patch '
spec:
  template:
    spec:
      containers:
        - name: server
          ports:
            - {name: ${{ port_name }}, containerPort: ${{ port }}}
          readinessProbe:
            httpGet: {path: /alive, port: ${{ port_name }}}
          livenessProbe:
            httpGet: {path: /serving, port: ${{ port_name }}}'
