# step: first
# A container with a limit and no request gets the limit as its request.
kubectl set resources deployment ${{ apps[0] }} -c ${{ helper }} --limits=cpu=30m

# step: second
kubectl delete hpa ${{ apps[1] }}
kubectl autoscale deployment ${{ apps[1] }} --max=2 --cpu=${{ target }}%

# step: third
kubectl delete hpa ${{ apps[2] }}
kubectl create -f - <<END
apiVersion: autoscaling/v1
kind: HorizontalPodAutoscaler
metadata:
  name: ${{ apps[2] }}
spec:
  scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: ${{ apps[2] }}}
  maxReplicas: 2
  targetCPUUtilizationPercentage: ${{ target }}
END
kubectl wait hpa --all --for=condition=ScalingActive --timeout=180s
