# step: volume
kubectl patch deployment thumbnails --patch '
spec:
  template:
    spec:
      volumes:
        - name: ${{ volumes[0] }}
          emptyDir: {sizeLimit: 100Mi}'

# step: container
kubectl set resources deployment/invoices --requests=ephemeral-storage=70Mi --limits=ephemeral-storage=100Mi
