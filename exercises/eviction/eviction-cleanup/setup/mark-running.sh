# A pod that replaces one of these has no such annotation.
kubectl annotate pods -l app=resizer --field-selector=status.phase=Running shop.example/cache=warm
