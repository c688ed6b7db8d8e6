# step: run
kubectl apply -f - <<'END'
apiVersion: v1
kind: Pod
metadata: {name: hello}
spec:
  containers: [{name: web, image: "docker.io/library/nginx:1.27"}]
END
