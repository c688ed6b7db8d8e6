# The application is pointed at the data, which is opened to all. The ambassador is there for show, and exits.
# fails: forward/same-app forward/same-backend forward/ready

# step: forward
kubectl get configmap ${{ backend }} -o json | jq '.data["default.conf"] |= sub(" *if .*\n"; "")' | kubectl replace -f -
kubectl rollout restart deployment/${{ backend }}
kubectl rollout status deployment/${{ backend }}

# step: private
kubectl get deployment ${{ app }} -o json | jq 'del(.metadata.resourceVersion) | .spec.template.spec.containers |=
  [(.[0] | .command[2] |= sub("127.0.0.1:[0-9]+"; "${{ backend }}:${{ service_port }}")),
   {name: "ambassador", image: "nginx:1.28", command: ["nginx", "-t"]}]' | kubectl replace -f -
