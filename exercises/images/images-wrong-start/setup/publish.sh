# Not from the workspace, which may hold the learner's changes from an earlier lab.
context=$(mktemp -d)
trap 'rm -r "$context"' EXIT
cat > "$context/Dockerfile" <<'DOCKERFILE'
FROM busybox:1.37
COPY serve.sh /app/serve.sh
RUN adduser -D -H -u ${{ uid }} app
USER app
ENTRYPOINT sh /app/serve.sh
CMD ["hello"]
DOCKERFILE
cat > "$context/serve.sh" <<'SCRIPT'
#!/bin/sh
if [ $# -eq 0 ]; then
  echo "usage: serve.sh GREETING" >&2
  exit 2
fi
site=$(mktemp -d)
echo "$* from user $(id -u)" | tee "$site/index.html"
trap exit INT TERM
httpd -f -p 8080 -h "$site" &
wait
SCRIPT
podman build --quiet --layers=false -t ${{ repository }}:1.0 "$context"
podman push --quiet ${{ repository }}:1.0
