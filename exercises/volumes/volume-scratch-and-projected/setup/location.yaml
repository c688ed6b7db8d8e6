apiVersion: v1
kind: ConfigMap
metadata:
  name: location
data:
  region.name: ${{ region }}
  region.contact: operations desk
