folder=$(mktemp -d)
openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -days 365 \
  -subj "/OU=${{ unit }}/CN=${{ host }}" -addext "subjectAltName=DNS:${{ host }}" \
  -keyout "$folder/tls.key" -out "$folder/tls.crt"
kubectl -n ${{ ns }} create secret tls ${{ secret }} --cert="$folder/tls.crt" --key="$folder/tls.key"
rm -r "$folder"
