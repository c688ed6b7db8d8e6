# fails: capabilities/one-capability replace/running

# step: capabilities
sed -i '/privileged: true/d' file-owner/pod.yaml
cat >> file-owner/pod.yaml <<'EOF'
        allowPrivilegeEscalation: false
        capabilities:
          add: [CHOWN]
EOF
