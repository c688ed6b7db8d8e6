# step: secret
cat >> /home/learner/generated-login/kustomization.yaml <<EOF
secretGenerator:
  - name: ${{ app }}-login
    envs:
      - login.env
EOF

# step: label
cat >> /home/learner/generated-login/kustomization.yaml <<EOF
labels:
  - pairs:
      owner: ${{ owner }}
    includeTemplates: true
EOF

# step: apply
kubectl apply -k /home/learner/generated-login
kubectl rollout status deployment/${{ app }} -n ${{ namespace }}
