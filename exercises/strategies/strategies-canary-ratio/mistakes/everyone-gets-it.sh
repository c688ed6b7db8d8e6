# fails: share/service-kept share/stable-kept share/ratio share/traffic

# step: share
kubectl set selector service ${{ app }} app=${{ app }}
kubectl scale deployment ${{ app }}-stable --replicas=1
kubectl set image deployment/${{ app }}-stable app=lab.test/app:v2
kubectl rollout status deployment/${{ app }}-stable
