export { type MockGateway, type MockGatewayOptions, mockTtCloud, mockWxCloudRun } from './containers';
export {
  type BackendCase,
  type BackendContractOptions,
  backendContract,
  type CloudUnderTest,
} from './contract';
export { type MockRequestLimits, type MockRequestOptions, mockRequest } from './request';
export { type MockWxCloud, type MockWxDatabase, mockWxCloud, type WxCloudCall } from './wx-cloud';
