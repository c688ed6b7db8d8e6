context=$(mktemp -d)
trap 'rm -r "$context"' EXIT
mkdir "$context/site"
echo 'debug mode is on' > "$context/site/debug.txt"
cat > "$context/Dockerfile" <<'DOCKERFILE'
FROM busybox:1.37
COPY site /site
USER ${{ uid }}
CMD ["httpd", "-f", "-p", "8080", "-h", "/site"]
DOCKERFILE
# publish TAG PAGE
publish() {
  echo "$2" > "$context/site/index.html"
  chmod -R a+rX "$context/site"
  podman build --quiet --layers=false -t ${{ repository }}:$1 "$context"
  podman push --quiet ${{ repository }}:$1
}
publish ${{ old }} 'release ${{ release }}'
publish latest 'unreleased preview'
