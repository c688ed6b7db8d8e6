# step: init
kubectl get deployment ${{ app }} -o json | jq 'del(.metadata.resourceVersion) | .spec.template.spec |= (
  .volumes = [{name: "all", emptyDir: {medium: "Memory"}}]
  | .initContainers = [{name: "${{ init }}", image: "busybox:1.37", volumeMounts: [{name: "all", mountPath: "/all"}],
      args: ["sh", "-c", "mkdir -p /all/site /all/log/${{ app }}; printf \"notice ${{ notice }}\" > /all/site/index.html"]}]
  | .containers[0].volumeMounts = [{name: "all", mountPath: "/www/", subPath: "site"}, {name: "all", mountPath: "/var/log", subPath: "log"}]
  )' > both.json

# step: sidecar
jq '.spec.template.spec.initContainers += [{name: "${{ sidecar }}", image: "busybox:1.37", restartPolicy: "Always",
  command: ["sh", "-c", "tail -n +1 -F /all/log/${{ app }}/access.log"],
  volumeMounts: [{name: "all", mountPath: "/all", readOnly: true}]}]' both.json | kubectl replace -f -
kubectl rollout status deployment/${{ app }}
