# The shell shortens the password, the type is Opaque, and the credentials are for Docker Hub and used as variables.
# fails: generic/values tls/pair registry/container-kept registry/login

# step: generic
kubectl create secret generic ${{ app }}-db --from-literal=username=${{ user }} --from-literal=password="${{ password }}"

# step: tls
kubectl create secret generic ${{ app }}-tls --from-file=tls.crt=secret-three-types/site.crt --from-file=tls.key=secret-three-types/site.key

# step: registry
kubectl create secret docker-registry ${{ app }}-pull --docker-username=${{ robot }} --docker-password=${{ robot_password }}
kubectl patch deployment ${{ app }} --type=json --patch '
- {op: add, path: /spec/template/spec/containers/0/envFrom, value: [{secretRef: {name: ${{ app }}-pull}}]}'
