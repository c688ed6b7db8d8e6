# step: predict
echo ${{ order | join(", ") }} > order.txt

# step: protect
kubectl create priorityclass shop-critical --value=${{ priority }}
kubectl patch deployment payments --patch '{"spec": {"template": {"spec": {"priorityClassName": "shop-critical",
  "resources": {"requests": {"cpu": "250m", "memory": "200Mi"}, "limits": {"cpu": "250m", "memory": "200Mi"}}}}}}'
