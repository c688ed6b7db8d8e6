# step: generic
kubectl create secret generic ${{ app }}-db --from-literal=username=${{ user }} --from-literal=password='${{ password }}'

# step: tls
kubectl create secret tls ${{ app }}-tls --cert=secret-three-types/site.crt --key=secret-three-types/site.key

# step: registry
kubectl create secret docker-registry ${{ app }}-pull --docker-server=images.${{ ns }}.test \
  --docker-username=${{ robot }} --docker-password=${{ robot_password }}
kubectl patch deployment ${{ app }} --patch '
spec:
  template:
    spec:
      imagePullSecrets:
        - name: ${{ app }}-pull'
kubectl rollout status deployment/${{ app }}
