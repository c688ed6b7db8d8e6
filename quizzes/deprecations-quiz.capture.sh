# question: no-matches
kubectl create cronjob report --image=busybox:1.37 --schedule='0 3 * * *' --dry-run=client -o yaml |
  sed 's|batch/v1|batch/v1beta1|' > job.yaml

# question: warning
kubectl apply -f - <<'END'
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: backups.tools.example.com}
spec:
  group: tools.example.com
  scope: Namespaced
  names: {kind: Backup, plural: backups}
  versions:
    - {name: v1alpha1, served: true, storage: false, deprecated: true, schema: {openAPIV3Schema: {type: object}}}
    - {name: v1, served: true, storage: true, schema: {openAPIV3Schema: {type: object}}}
END
cat > backup.yaml <<'END'
apiVersion: tools.example.com/v1alpha1
kind: Backup
metadata: {name: nightly}
END
timeout 60 sh -c 'until kubectl apply -f backup.yaml --dry-run=server; do sleep 0.5; done'
