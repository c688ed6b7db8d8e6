# step: password
kubectl patch secret ${{ client }}-login --patch '{"stringData": {"password": "${{ password }}"}}'
kubectl rollout restart deployment/${{ client }}
kubectl rollout status deployment/${{ client }}

# step: key
kubectl patch deployment ${{ signer }} --patch '
spec:
  template:
    spec:
      securityContext:
        fsGroup: ${{ uid }}
      volumes:
        - name: keys
          secret:
            defaultMode: 0440'
kubectl rollout status deployment/${{ signer }}
