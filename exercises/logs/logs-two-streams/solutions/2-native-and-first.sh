# step: split
kubectl get deployment ${{ app }} -o json | jq '
  {name: "var-log", mountPath: "/var/log"} as $mount
  | def follow($name; $file): {name: $name, image: "busybox", volumeMounts: [$mount],
      args: ["sh", "-c", "touch \($file); tail -n +1 -f \($file)"]};
  del(.metadata.resourceVersion)
  | .spec.template.spec |= (
      .volumes += [{name: "var-log", emptyDir: {}}]
      | .containers[0].volumeMounts += [$mount]
      | .initContainers = [{name: "folder", image: "busybox", args: ["mkdir", "${{ folder }}"], volumeMounts: [$mount]},
          follow("${{ sales }}"; "${{ folder }}/sales.log") + {restartPolicy: "Always"}]
      | .containers += [follow("${{ audit }}"; "${{ folder }}/audit.log")])' | kubectl replace -f -
kubectl rollout status deployment/${{ app }}

# step: default
kubectl get deployment ${{ app }} -o json |
  jq 'del(.metadata.resourceVersion) | .spec.template.spec.containers |= reverse' | kubectl replace -f -
kubectl rollout status deployment/${{ app }}
