import type { MessageDescriptor } from '@lingui/core';
import { msg } from '@lingui/core/macro';
import type { OrderStatus } from './order.ts';

export const orderStatusLabels: Record<OrderStatus, MessageDescriptor> = {
  pending: msg({ message: 'Pending', context: 'orders' }),
  approved: msg({ message: 'Approved', context: 'orders' }),
  rejected: msg({ message: 'Rejected', context: 'orders' }),
  cancelled: msg`Withdrawn`,
  refunded: msg({ message: 'Refunded', context: 'orders' }),
};
