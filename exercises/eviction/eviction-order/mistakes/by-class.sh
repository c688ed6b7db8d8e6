# fails: predict/order protect/class protect/guaranteed

# step: predict
echo ${{ names[1] }} ${{ names[0] }} ${{ names[2] }} ${{ names[4] }} ${{ names[3] }} > order.txt

# step: protect
kubectl create priorityclass shop-critical --value=${{ priority }} --global-default
kubectl patch deployment payments --patch '{"spec": {"template": {"spec": {"priorityClassName": "shop-critical",
  "containers": [{"name": "app", "resources": {"requests": {"memory": "192Mi"}, "limits": {"memory": "192Mi"}}}]}}}}'
