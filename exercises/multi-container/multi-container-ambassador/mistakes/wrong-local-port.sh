# The ambassador listens on the Service's port, and not on the one that the application calls.
# fails: forward/answers

# step: private
sed -i 's/listen .*/listen 127.0.0.1:${{ service_port }};/' multi-container-ambassador/default.conf
kubectl create configmap ambassador --from-file=multi-container-ambassador/default.conf --dry-run=client -o yaml | kubectl replace -f -
kubectl rollout restart deployment/${{ app }}
kubectl rollout status deployment/${{ app }}
