# step: back
helm repo add lab http://charts.lab.test
helm upgrade ${{ api }} lab/webapp --version 1.0.0 \
  --set-string service.port=${{ port }},env.BATCH=${{ batch }},env.ZONE=${{ zone }}

# step: forward
helm rollback ${{ site }}
helm upgrade ${{ site }} lab/site --reuse-values --set page.title=${{ title }}
