# fails: run/serves

# step: image
printf '%s\n' 'FROM busybox:1.37 AS build' 'COPY . .' 'RUN sh build.sh /out' 'FROM nginx:1.28' 'COPY --from=build /out /usr/share/nginx/html/out' > images-multi-stage/Dockerfile
podman build -t ${{ repository }}:${{ version }} images-multi-stage
podman push ${{ repository }}:${{ version }}
