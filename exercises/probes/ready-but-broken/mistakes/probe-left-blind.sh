# fails: profile/honest

# step: profile
kubectl set env deployment/profile DEPENDENCY_URL=http://${{ store }}/healthz
