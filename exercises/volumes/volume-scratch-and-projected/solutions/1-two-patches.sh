# step: share
kubectl patch deployment ${{ app }} --patch '
spec:
  template:
    spec:
      volumes:
        - name: out
          emptyDir: {medium: Memory, sizeLimit: ${{ limit }}}
      containers:
        - name: writer
          volumeMounts:
            - {name: out, mountPath: /out}
        - name: web
          volumeMounts:
            - {name: out, mountPath: /usr/share/nginx/html, subPath: ${{ public }}}'
kubectl rollout status deployment/${{ app }}

# step: describe
kubectl patch deployment ${{ app }} --patch "
spec:
  template:
    spec:
      volumes:
        - name: info
          projected:
            sources:
              - downwardAPI:
                  items:
                    - path: pod
                      fieldRef:
                        fieldPath: metadata.name
                    - path: team
                      fieldRef:
                        fieldPath: metadata.labels['team']
              - configMap:
                  name: location
                  items:
                    - {key: region.name, path: region}
      containers:
        - name: web
          volumeMounts:
            - {name: info, mountPath: ${{ info }}}"
kubectl rollout status deployment/${{ app }}
