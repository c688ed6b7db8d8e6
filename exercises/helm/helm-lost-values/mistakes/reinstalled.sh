# Both are installed again, and the first then gets another image. An upgrade does not bring back the history.
# fails: back/history back/answers forward/history

# step: back
helm get values ${{ api }} --revision ${{ good }} -o yaml > api.yaml
helm uninstall ${{ api }} --wait
helm install ${{ api }} webapp --repo http://charts.lab.test --version 1.0.0 -f api.yaml --wait
kubectl set image deployment/${{ api }} app=lab.test/app:v2
kubectl rollout status deployment/${{ api }}

# step: forward
helm get values ${{ site }} --revision 1 -o yaml > site.yaml
helm uninstall ${{ site }} --wait
helm install ${{ site }} site --repo http://charts.lab.test -f site.yaml
helm upgrade ${{ site }} site --repo http://charts.lab.test --reuse-values --set page.title=${{ title }} --wait
