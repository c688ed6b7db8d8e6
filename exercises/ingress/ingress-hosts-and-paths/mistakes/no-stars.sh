# Without a star, each path is Exact.
# fails: routes/site routes/api

# step: routes
kubectl create ingress ${{ name }} --class=nginx \
  --rule='${{ www }}/=${{ site }}:80' \
  --rule='${{ www }}${{ prefix }}=${{ api }}:${{ api_port }}' \
  --rule='${{ status }}${{ exact }}=monitor:${{ monitor_port }}'
