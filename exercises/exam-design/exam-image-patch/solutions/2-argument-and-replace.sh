# step: build
cat > ticket-patch/Dockerfile <<'EOF'
ARG BASE
FROM $BASE
USER root
WORKDIR /site
ADD terms.txt .
RUN rm -f debug.txt && chmod 444 terms.txt
USER ${{ uid }}
CMD ["httpd", "-f", "-p", "8080", "-h", "/site"]
EOF
docker build --format docker --build-arg BASE=${{ repository }}:${{ old }} -t ${{ repository }}:${{ new }} ticket-patch

# step: push
docker push ${{ repository }}:${{ new }}

# step: update
kubectl get deployment ${{ app }} -o yaml | sed 's|${{ app }}:${{ old }}$|${{ app }}:${{ new }}|; /resourceVersion/d' | kubectl replace -f -
kubectl rollout status deployment/${{ app }} --timeout=90s
