apiVersion: policy/v1beta1
kind: PodDisruptionBudget
metadata:
  name: ${{ app }}
  namespace: ${{ namespace }}
spec:
  minAvailable: 1
  selector: {}
