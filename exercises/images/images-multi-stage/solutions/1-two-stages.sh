# step: image
cat > images-multi-stage/Dockerfile <<'DOCKERFILE'
FROM busybox:1.37 AS build
WORKDIR /build
COPY . .
RUN sh build.sh /out

FROM nginx:1.28
COPY --from=build /out/ /usr/share/nginx/html/
DOCKERFILE
podman build -t ${{ repository }}:${{ version }} images-multi-stage
podman push ${{ repository }}:${{ version }}

# step: run
kubectl -n ${{ namespace }} run ${{ site }} --image=${{ repository }}:${{ version }}
kubectl -n ${{ namespace }} wait --for=condition=Ready pod/${{ site }} --timeout=90s
