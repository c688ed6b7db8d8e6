# step: capabilities
# In an editor: replace the line "privileged: true", which ends the file.
sed -i '/privileged: true/d' /home/learner/file-owner/pod.yaml
cat >> /home/learner/file-owner/pod.yaml <<'EOF'
        allowPrivilegeEscalation: false
        capabilities:
          drop: [ALL]
          add: [CHOWN]
EOF

# step: filesystem
cat >> /home/learner/file-owner/pod.yaml <<'EOF'
        readOnlyRootFilesystem: true
      volumeMounts:
        - name: files
          mountPath: ${{ folder }}
  volumes:
    - name: files
      emptyDir: {}
EOF

# step: replace
kubectl replace --force -f /home/learner/file-owner/pod.yaml
kubectl -n ${{ namespace }} wait --for=condition=Ready pod/${{ pod }} --timeout=60s
