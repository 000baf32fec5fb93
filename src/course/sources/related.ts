/** Files outside the releases that we mirror: HTTP clients, meshes, ports and other releases. */
import { hystrix, inRelease, resilience4j, type Source } from './source';

const SPRING = 'spring-projects/spring-framework';
const WEB_CLIENT = 'spring-web/src/main/java/org/springframework/web/client';

function openFeign(javaClass: string): Source {
  const folder = 'spring-cloud-openfeign-core/src/main/java/org/springframework/cloud/openfeign';
  return inRelease('spring-cloud/spring-cloud-openfeign', 'v5.0.0', `${folder}/${javaClass}.java`);
}

/** Envoy's API as it is released for Go, with the comments of the proto files. */
function envoyCluster(proto: string): Source {
  const path = `envoy/config/cluster/v3/${proto}.pb.go`;
  return inRelease('envoyproxy/go-control-plane', 'envoy/v1.36.0', path);
}

export const RELATED = {
  restTemplate: inRelease(SPRING, 'v7.0.0', `${WEB_CLIENT}/RestTemplate.java`),
  restErrors: inRelease(SPRING, 'v7.0.0', `${WEB_CLIENT}/DefaultResponseErrorHandler.java`),
  restBody: inRelease(SPRING, 'v7.0.0', `${WEB_CLIENT}/HttpMessageConverterExtractor.java`),
  feignSwitch: openFeign('FeignAutoConfiguration'),
  feignFallback: openFeign('FeignCircuitBreakerInvocationHandler'),
  feignErrors: inRelease(
    'OpenFeign/feign',
    '13.6',
    'core/src/main/java/feign/InvocationContext.java',
  ),
  okHttpCall: inRelease(
    'square/okhttp',
    'parent-5.3.2',
    'okhttp/src/commonJvmAndroid/kotlin/okhttp3/Call.kt',
  ),
  envoyOutliers: envoyCluster('outlier_detection'),
  envoyLimits: envoyCluster('circuit_breaker'),
  istioRule: inRelease('istio/api', 'v1.28.0', 'networking/v1alpha3/destination_rule.proto'),
  sentinelGoRule: inRelease('alibaba/sentinel-golang', 'v1.0.4', 'core/circuitbreaker/rule.go'),
  ringBitSet: resilience4j('circuitbreaker', 'circuitbreaker/internal/RingBitSet', 'v0.17.0'),
  hystrixWithHalfOpen: {
    ...hystrix('HystrixCircuitBreaker', 'v1.5.12'),
    file: 'HystrixCircuitBreaker.java (1.5.12)',
  },
};
