# step: request
kubectl patch deployment ${{ app }} --type=json --patch '
- {op: add, path: /spec/template/spec/containers/0/resources, value: {requests: {cpu: "0.0${{ request }}"}, limits: {cpu: 200m}}}'

# step: autoscale
cat > autoscaler.yaml <<END
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: ${{ app }}
spec:
  scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: ${{ app }}}
  maxReplicas: 3
  metrics:
    - type: ContainerResource
      containerResource:
        name: cpu
        container: app
        target: {type: Utilization, averageUtilization: ${{ target }}}
END
kubectl apply -f autoscaler.yaml

# step: calm
echo '  behavior: {scaleDown: {stabilizationWindowSeconds: ${{ window }}}}' >> autoscaler.yaml
kubectl apply -f autoscaler.yaml
kubectl wait hpa/${{ app }} --for=condition=ScalingActive --timeout=180s
