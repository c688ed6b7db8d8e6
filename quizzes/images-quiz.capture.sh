# question: named-user
mkdir api
printf 'FROM busybox:1.37\nRUN adduser -D -H -u 1500 app\nCMD ["sleep", "3600"]\nUSER app\n' > api/Dockerfile
podman build -t registry.lab.test/api:1 api
podman push registry.lab.test/api:1
kubectl run api --image=registry.lab.test/api:1 --overrides='{"spec": {"securityContext": {"runAsNonRoot": true}}}'
kubectl wait pod/api --timeout=90s \
  --for=jsonpath='{.status.containerStatuses[0].state.waiting.reason}'=CreateContainerConfigError

# question: which-archive
podman tag registry.lab.test/api:1 web:1
podman save --format oci-archive -o web.tar web:1
