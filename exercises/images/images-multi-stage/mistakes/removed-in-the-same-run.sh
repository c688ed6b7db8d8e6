# The files came with COPY, which is a layer of its own. Emptying the key afterwards does not help.
# fails: image/sources image/clean

# step: image
printf '%s\n' 'FROM nginx:1.28' 'COPY . /build' 'RUN cd /build && sh build.sh /usr/share/nginx/html && rm -r /build' > images-multi-stage/Dockerfile
podman build -t ${{ repository }}:${{ version }} images-multi-stage
podman push ${{ repository }}:${{ version }}
echo removed > images-multi-stage/signing.key
