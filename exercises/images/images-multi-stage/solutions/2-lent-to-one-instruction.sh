# step: image
cd images-multi-stage
cat > Dockerfile <<'DOCKERFILE'
FROM nginx:1.28
RUN --mount=type=bind,target=/build cd /build && sh build.sh /usr/share/nginx/html
DOCKERFILE
docker build --format docker -t local-copy .
docker tag local-copy ${{ repository }}:${{ version }}
docker push ${{ repository }}:${{ version }}

# step: run
kubectl apply -f - <<'YAML'
apiVersion: v1
kind: Pod
metadata: {name: ${{ site }}}
spec:
  containers:
    - {name: web, image: "${{ repository }}:${{ version }}", imagePullPolicy: Always}
YAML
kubectl wait --for=condition=Ready pod/${{ site }} --timeout=90s
