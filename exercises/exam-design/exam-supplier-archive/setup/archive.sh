context=$(mktemp -d)
trap 'rm -r "$context"' EXIT
# build TAG REVIEW PORT BUILD
build() {
  cat > "$context/Dockerfile" <<DOCKERFILE
FROM busybox:1.37
LABEL review=$2
ENV BUILD=$4
EXPOSE $3
CMD ["sh", "-c", "echo build \$BUILD > /tmp/index.html; trap exit INT TERM; httpd -f -p $3 -h /tmp & wait"]
DOCKERFILE
  podman build --quiet --layers=false -t supplier/tracking:$1 "$context"
}
# In the order of the tags, so that the age of an image does not give the answer away.
for tag in rc1 rc2 rc3; do
  case $tag in
    ${{ tags[0] }}) build $tag approved ${{ ports[0] }} ${{ build }} ;;
    ${{ tags[1] }}) build $tag not-approved ${{ ports[1] }} k4tq7m ;;
    *) build $tag pending ${{ ports[2] }} w9hd2c ;;
  esac
done
mkdir -p ~/supplier-delivery
rm -f ~/supplier-delivery/tracking.tar
podman save --quiet --multi-image-archive -o ~/supplier-delivery/tracking.tar supplier/tracking:rc{1,2,3}
podman rmi --no-prune supplier/tracking:rc{1,2,3}
