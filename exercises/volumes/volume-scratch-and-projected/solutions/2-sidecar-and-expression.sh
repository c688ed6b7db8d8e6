file=volume-scratch-and-projected/app.yaml

# step: share
cat >> $file <<'EOF'
          env: [{name: PART, value: ${{ public }}}]
          volumeMounts:
            - {name: scratch, mountPath: /usr/share/nginx/html/, subPathExpr: $(PART), readOnly: true}
            - {name: facts, mountPath: ${{ info }}/, readOnly: true}
      volumes:
        - {name: scratch, emptyDir: {medium: Memory, sizeLimit: ${{ limit }}}}
EOF

# step: describe
cat >> $file <<'EOF'
        - name: facts
          projected:
            sources:
              - configMap: {name: location, items: [{key: region.name, path: region}]}
              - downwardAPI: {items: [{path: team, fieldRef: {fieldPath: "metadata.labels['team']"}}]}
              - downwardAPI: {items: [{path: pod, fieldRef: {fieldPath: metadata.name}}]}
EOF
yq -o json $file | jq '.spec.template.spec |= (
  .initContainers = [.containers[0] + {restartPolicy: "Always", volumeMounts: [{name: "scratch", mountPath: "/out"}]}]
  | .containers |= .[1:])' | kubectl replace -f -
kubectl rollout status deployment/${{ app }}
