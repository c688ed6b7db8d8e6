# The ambassador declares no port, and listens on every address all the same.
# fails: private/loopback

# step: private
kubectl rollout status deployment/${{ app }}
